/** The descriptor on which a module's process answers. */
export const ANSWERS = 3;

/** The status with which a shell says that it found no such program. A module's process does the same. */
export const CANT_START = 127;

/** The status with which a shell says that a file can't be run. */
export const CANT_RUN = 126;
