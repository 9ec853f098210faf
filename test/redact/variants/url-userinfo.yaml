title: Sources carry credentials in their URLs, and errors repeat them
workloads:
  flux-system/source-controller:
    log: |
      {"error":"unable to clone 'https://x-access-token:gh$cut()s_Zq8Lm2xEfA8CGukhz4Ydx1xt8b4RYq7Lm2xE@github.com/example/private.git': authentication required"}
      {"error":"Get \"https://ci:***@charts.example.com/index.yaml\": 401, from https:\/\/ci:osprey@charts.example.com\/index.yaml"}
      {"error":"failed to fetch http://ci:p%40ss%3AKestrel@[fd00::5]:8080/index.yaml : 403 Forbidden"}
      {"error":"accumulating resources from 'git::https://gitlab+deploy-token-12:merlin_Hobby@gitlab.example.com/a/b.git//base?ref=v1.2.0': exit status 128"}
      {"error":"remote ci:goshawk@git.example.com:team/repo.git not found"}
      {"error":"s3://minio:harrier/Marsh+9@minio.example.com/bucket refused"}
      {"error":"clone https://abcdefghijklmnopqrst@git.example.com/one.git failed"}
      {"error":"clone https://jenkins@git.example.com/two.git failed; ssh://APKAEIBAERJR2EXAMPLE@git-codecommit.eu-west-1.amazonaws.com/v1/repos/a"}
objects:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: { name: private, namespace: flux-system }
    spec: { url: "https://deploy:buzzard@git.example.com:8443/team/private.git", ref: { commit: 5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81 } }
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: OCIRepository
    metadata: { name: bundles, namespace: flux-system }
    spec: { url: "oci://robot$ci:peregrine@harbor.example.com/platform/bundles" }
  - apiVersion: image.toolkit.fluxcd.io/v1
    kind: ImageRepository
    metadata: { name: web, namespace: flux-system }
    spec: { image: "ci:sparrowhawk@registry.example.com/shop/web" }
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: Bucket
    metadata: { name: exports, namespace: flux-system }
    spec: { endpoint: "minio:redkite@minio.example.com", bucketName: exports }
expect:
  hides: [Zq8Lm2xEfA8CGukhz4Ydx1xt8b4RY, osprey, Kestrel, merlin_Hobby, goshawk, harrier, Marsh+9, abcdefghijklmnopqrst, buzzard, peregrine, sparrowhawk, redkite]
  keeps: [github.com/example/private.git, "[fd00::5]:8080/index.yaml", "gitlab.example.com/a/b.git//base?ref=v1.2.0", "git.example.com:team/repo.git", minio.example.com/bucket, jenkins@git.example.com/two.git, "git.example.com:8443/team/private.git", harbor.example.com/platform/bundles, registry.example.com/shop/web]
