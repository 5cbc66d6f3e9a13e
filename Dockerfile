FROM node:24 AS build
WORKDIR /source
COPY . .
# The site's public address, for the picture in link previews.
ARG NEXT_PUBLIC_SITE_URL
RUN npm run package -- /site

FROM node:24-slim
ENV NODE_ENV=production
ENV NEXT_TELEMETRY_DISABLED=1
ENV RATTLECUP_HOME=/data
ENV PORT=3000
RUN install --directory --owner=node --group=node /data
WORKDIR /site
COPY --from=build /site .
# The image's `node` user, by number so that Kubernetes can tell that it isn't root.
USER 1000:1000
VOLUME /data
EXPOSE 3000
# This route asks nothing of the database, so an idle one can sleep.
HEALTHCHECK --start-period=20s CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health/alive`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# With no shell or npm in between, the server itself gets SIGTERM.
CMD ["node", "server.mjs"]
