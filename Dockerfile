FROM node:24-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm ci && npm run binary

# The binary needs glibc and libstdc++, and nothing else: no shell, no Node, no writable root.
FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /src/build/kubectl-fluxbundle /usr/local/bin/
COPY --from=build /src/LICENSE /src/dist/THIRD-PARTY-NOTICES.txt /usr/share/doc/kubectl-fluxbundle/
COPY --from=build /usr/local/LICENSE /usr/share/doc/kubectl-fluxbundle/NODE-LICENSE.txt
USER 65532:65532
ENTRYPOINT ["/usr/local/bin/kubectl-fluxbundle"]
