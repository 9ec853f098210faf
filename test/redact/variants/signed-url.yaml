title: Presigned S3, SAS and registry links reach errors and specs
workloads:
  flux-system/source-controller:
    log: |
      {"error":"Get \"https://prod-eu-starport.s3.eu-west-1.amazonaws.com/layer/7d1a5412?X-Amz-Security-Token=IQo$cut()Jb3JpZ2luX2VjEJr%2F%2F%2FwEaCWV1LXdlc3QtMSJH%2BMEUCIQDx7pQ2m&X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-Date=20260301T091407Z&X-Amz-Expires=3600&X-Amz-Credential=AS$cut()IAQ7LM2XEFA6CGUKHZ%2F20260301%2Feu-west-1%2Fs3%2Faws4_request&X-Amz-Signature=1a2b3c4d5e6f708192a3b4c5d6e7f8091a2b3c4d5e6f708192a3b4c5d6e7f809\": dial tcp 52.218.1.9:443: i/o timeout"}
      {"error":"Get \"https://pkg-containers.githubusercontent.com/ghcr1/blobs/sha256:b744b9976f9123ae67bb9850700b884d40788efdee6cd6d1f99204a5cc1bfe4f?se=2026-03-01T09%3A20%3A00Z\u0026sig=Kq2%2FmZx9Lp4Tw8Rr1sVb7%2BNc6Yd3Fg%3D\u0026sp=r\u0026sv=2019-12-12\": Forbidden"}
      {"error":"Get \"https://production.cloudflare.docker.com/registry-v2/data?verify=1772323200-Hj0Ks2Lq7Wm9Ex4Rt6Uy8Io%3D\": EOF"}
      {"error":"Get \"https://cdn01.quay.io/sha256/ab/data?akamai_signature=exp=1772323200~hmac=9f8e7d6c5b4a39281706f5e4d3c2b1a09f8e7d6c&region=us-east-1\": EOF"}
      {"error":"Get \"https://raw.githubusercontent.com/example/charts/main/index.yaml?token=GHSAT0AAAAAAB7LM2XEFA6CGUK\": 404 Not Found"}
      {"error":"Get \"https://dl.cloudsmith.io/qWh2KrtPb7vMxcDf/example/charts/helm/charts/index.yaml\": 401"}
      {"error":"Get \"https://objectstorage.eu-frankfurt-1.oraclecloud.com/p/Pa2Sd4Fg6Hj8-Kl0Zx_2Cv4Bn6Mq8We/n/example/b/charts/o/a.tgz\": EOF"}
      {"error":"Get \"https://swift.example.com/v1/AUTH_a/c/o?temp_url_sig=da39a3ee5e6b4b0d3255bfef95601890afd80709&temp_url_expires=1772323200\": EOF"}
      {"error":"Put \"https://harbor.example.com/v2/a/blobs/uploads/0b1c2d3e-4f50-4a6b-8c7d-9e0f1a2b3c4d?_state=Zx2Cv4Bn6Mq8We0Rt2Yu4Io6Pa8Sd\": EOF"}
      {"error":"invalid sasKey: sv=2022-11-02&ss=b&srt=co&sig=Lz9Xc1Vb3Nm5Qw7Er9Ty1Ui%3D: parse error"}
      {"error":"Authorization: SharedAccessSignature sr=sb%3A%2F%2Ffleet&sig=Op5As7Df9Gh1Jk3Lz5Xc%3D&se=1772323200 refused"}
      {"error":"Get \"https://git.example.com/api/v4/projects/7/repository/archive.tar.gz?sha=5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81&job_token=64_abcdefghij\": EOF"}
objects:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: Bucket
    metadata: { name: blobs, namespace: flux-system }
    spec: { provider: azure, bucketName: manifests, endpoint: "https://fleet.blob.core.windows.net/?sp=rl&sig=Ty1Ui3Op5As7Df9Gh1Jk+3Lz/5Xc=" }
expect:
  hides: [wEaCWV1LXdlc3QtMSJH, MEUCIQDx7pQ2m, IAQ7LM2XEFA6CGUKHZ, 1a2b3c4d5e6f708192a3b4c5d6e7f809, mZx9Lp4Tw8Rr1sVb7, Nc6Yd3Fg, Hj0Ks2Lq7Wm9Ex4Rt6Uy8Io, 9f8e7d6c5b4a39281706f5e4d3c2b1a0, AAAB7LM2XEFA6CGUK, qWh2KrtPb7vMxcDf, Kl0Zx_2Cv4Bn6Mq8We, da39a3ee5e6b4b0d3255bfef95601890afd80709, We0Rt2Yu4Io6Pa8Sd, Lz9Xc1Vb3Nm5Qw7Er9Ty1Ui, Op5As7Df9Gh1Jk3Lz5Xc, 64_abcdefghij, 3Lz/5Xc]
  keeps: [prod-eu-starport.s3.eu-west-1.amazonaws.com/layer/7d1a5412, X-Amz-Expires=3600, X-Amz-Date=20260301T091407Z, "52.218.1.9:443: i/o timeout", "sha256:b744b9976f9123ae67bb9850700b884d40788efdee6cd6d1f99204a5cc1bfe4f", sv=2019-12-12, example/charts/main/index.yaml, 404 Not Found, sha=5b1c9e0f7a3d4c2b8e6f1a0d9c7b5e3f2a4d6c81, fleet.blob.core.windows.net, parse error]
