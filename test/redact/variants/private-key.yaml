title: PGP, PuTTY, WireGuard, NATS and encoded keys reach logs, variables and messages
workloads:
  flux-system/kustomize-controller:
    log: |
      gpg: -----BE$cut()GIN PGP PRI$cut()VATE KEY BLOCK-----
      gpg: Comment: flux
      gpg:
      gpg: lQOYBGXk2pQBCADq8Lm2xEfA8CGukhz4Ydx1xt8b4RYI2VKd8p6RYRwII4qM7eAR
      gpg: 4Or/wii+uUCGAIMnloSLbIsf16Xa0VFk
      gpg: =Xk2p
      gpg: -----END PGP PRI$cut()VATE KEY BLOCK-----
      gpg: key 3CB12BA185C47B67: secret key imported, fingerprint 35C1A64CD7FC0AB6EB66756B2445463C3234ECE1
      PuTTY-User-Key-File-3: ssh-ed25519
      Private-Lines: 1
      AAAAIHx7pQ2mZr9Lk4Tw8Vb1Nc6Yd3Fg5Hj0Ks2Lq7Wm9Ex4
      Private-MAC: 1f2e3d4c5b6a79880f1e2d3c4b5a6978
      PrivateKey = yAnz5TF+lXXJte14tji3zlMNq+hd2rYUIgJBgB3fBmk=
      PublicKey = xTIBA5rboUvnH4htodjb6e697QjLERt1NAB4mZqp8Dg=
      using seed SU$cut()AMK2FG4MI6UE3ACF3FK3OIQBCEIEZV7NSWFFEW63UXMRLFM2XLAXK4GY for nats
      {"error":"bad jwk {\"kty\":\"EC\",\"x\":\"f83OJ3D2xF1Bg8vub9tLe1gHMzV76e8Tus9uPHvRVEU\",\"d\":\"jpsQnnGQmL-YBIffH1136cspYG6-0iY7X1fCE9-E9LI\"}"}
      {"error":"parse \"-----BE$cut()GIN EC PRI$cut()VATE KEY----- MHcCAQEEIKt4Wq9Zx2Lm7Vb1Nc6Yd3Fg5Hj0 Ks2Lq7Wm9Ex4Rt6Uy8Io0Pa2Sd4Fg6Hj...\": ssh: no key found"}
      {"error":"cosign: -----BE$cut()GIN ENCRYPTED SIGSTORE PRI$cut()VATE KEY-----\neyJrZGYiOnsibmFtZSI6InNjcnlwdCIsInBhcmFtcyI6eyJOIjozMjc2OCwiciI6\nOCwicCI6MX0sInNhbHQiOiJ4N3BRMm1acjlMazRUdzhWYjFOYzZZZDNGZzVIajBL\n-----END ENCRYPTED SIGSTORE PRI$cut()VATE KEY-----\n is no public key"}
      {"error":"identity: $base64(-----BE$cut()GIN OPENSSH PRI$cut()VATE KEY-----\nGh5Jk7Lz9Xc1Vb3Nm5Qw7Er9Ty1Ui3Op5As7Df9) is not PEM"}
      ---- BE$cut()GIN SSH2 ENCRYPTED PRI$cut()VATE KEY ----
      P2/56wAAA+4AAAA3aWYtbW9kbntzaWdue3JzYS1wa2NzMS1zaGExfSxlbmNyeXB0e3JzYS
      ---- END SSH2 ENCRYPTED PRI$cut()VATE KEY ----
      -----BEGIN PUBLIC KEY-----
      MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE8nXRh950IZbRj8Ra/N9sbqOPZrfM
      5/KAQN0/KjHcorm/J5yctVd7iEcnessRQjU917hmKO6JWVGHpDguIyakZA==
      -----END PUBLIC KEY-----
      github.com ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBEmKSENjQEezOmxkZMy7opKgwFB9nkt5YRrYMjNuG5N87uRgg6CLrbo5wAdT
expect:
  hides: [Ydx1xt8b4RYI2VKd8p6RYRw, uUCGAIMnloSLbIsf16Xa0VFk, Zr9Lk4Tw8Vb1Nc6Yd3Fg5Hj0Ks2Lq7, lXXJte14tji3zlMNq, MI6UE3ACF3FK3OIQBCEIEZV7, jpsQnnGQmL, IKt4Wq9Zx2Lm7Vb1, Rt6Uy8Io0Pa2Sd4Fg6Hj, OCwicCI6MX0sInNhbHQi, Gh5Jk7Lz9Xc1Vb3Nm5Qw, aWYtbW9kbntzaWdue3Jz]
  keeps: [3CB12BA185C47B67, 35C1A64CD7FC0AB6EB66756B2445463C3234ECE1, xTIBA5rboUvnH4htodjb6e697QjLERt1NAB4mZqp8Dg, "ssh: no key found", is no public key, is not PEM, KjHcorm/J5yctVd7iEcnessRQjU917hmKO6JWVGHpDguIyakZA, BBEmKSENjQEezOmxkZMy7opKgwFB9nkt5YRrYMjNuG5N87uRgg6CLrbo5wAdT]
