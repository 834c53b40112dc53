# From the repository's root: docker build -f docker/Dockerfile -t roundkeeper .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN chmod +x dist/apps/cli/src/main.js \
  && ln -s /app/dist/apps/cli/src/main.js /usr/local/bin/roundkeeper \
  && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production ROUNDKEEPER_HOST=0.0.0.0 ROUNDKEEPER_PORT=3000 ROUNDKEEPER_DATA=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.ROUNDKEEPER_PORT}/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["roundkeeper", "serve"]
