/** Beyond this, Student's distribution is the normal one to four digits. */
const MAX_DEGREES = 20_000;
const HALVINGS = 50;

/** The mean and the spread of a stream of numbers, in constant memory. */
export class Sample {
  #count = 0;
  #sum = 0;
  #squares = 0;

  add(value: number): void {
    this.#count++;
    this.#sum += value;
    this.#squares += value ** 2;
  }

  get mean(): number {
    return this.#sum / this.#count;
  }

  /** Student's 95% interval for the true mean. It needs at least two values. */
  interval(): [low: number, high: number] {
    const degrees = this.#count - 1;
    const variance = Math.max(0, this.#squares - this.#sum * this.mean) / degrees;
    const margin =
      widthFor(0.95, Math.min(degrees, MAX_DEGREES)) * Math.sqrt(variance / this.#count);
    return [this.mean - margin, this.mean + margin];
  }
}

/** How many standard errors to each side hold that share of Student's distribution. */
function widthFor(share: number, degrees: number): number {
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < HALVINGS; step++) {
    const angle = (low + high) / 2;
    if (shareWithin(angle, degrees) < share) low = angle;
    else high = angle;
  }
  return Math.sqrt(degrees) * Math.tan(low);
}

/** For whole degrees of freedom, the share within √degrees × tan(angle) is a finite sum of powers of the cosine. */
function shareWithin(angle: number, degrees: number): number {
  const [cosine, odd] = [Math.cos(angle), degrees % 2];
  let [term, total] = [cosine ** odd, 0];
  for (let power = odd; power <= degrees - 2; power += 2) {
    total += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  return odd ? (angle + Math.sin(angle) * total) / (Math.PI / 2) : Math.sin(angle) * total;
}
