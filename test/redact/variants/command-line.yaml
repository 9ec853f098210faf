title: Credentials are passed as properties, short flags, bare words, in scripts and in exec probes
workloads:
  flux-system/source-controller:
    extraArgs: [--helm-cache-max-size=10, --token-cache-max-size=100, --feature-gates=CacheSecretsAndConfigMaps=true, "--ssh-hostkey-algos=rsa-sha2-512,ssh-ed25519", --default-decryption-service-account=sops-reader]
    podSpec:
      initContainers:
        - name: setup
          image: alpine:3.21
          command: [sh, -ec]
          args:
            - |
              export VAULT_ADDR=https://vault.example.com:8200
              PGPASSWORD=bracken psql -h db.example.com -U flux -c 'select 1'
              git config --global http.extraHeader "AUTHORIZATION: basic $base64(ci:Larch-Tunnel-40)"
              wget --http-user=ci --http-password=mossy-gatepost https://files.example.com/ca.pem
              openssl pkcs12 -in /tls/id.p12 -passin pass:winterberry -out /tls/id.pem
              keytool -importcert -storepass cloudberry7 -file /tls/ca.pem
              az login --service-principal -u 6f1b7c2e-4d0a-4b7e-9a53-0c8d2e7f4a19 -p shingle-beacon --tenant example
              aws configure set aws_secret_access_key k3Jd9sLq0PzXv7Bn2MwR$cut()t5YhUe8CaFg1DiOp4KlN
              echo "machine git.example.com login ci password fennel-rudder" > ~/.netrc
              cat > /etc/app.ini <<EOF
              api_secret = driftwoodlantern
              EOF
              gpg --batch --passphrase 'two pale herons' --import /keys/a.asc
              curl -H 'PRIVATE-TOKEN: r7x2m9q4w1z8c5v3b6nk' -d 'client_secret=ember-quartz-lane&grant_type=client_credentials' https://id.example.com/token
              kubeadm join 10.0.1.2:6443 --token abcdef.0a1b2c3d4e5f6g7h --discovery-token-ca-cert-hash sha256:7d1a54127b222502f5b79b5fb0803061152a44f92b37e23c6527baf665d4da9a
  kube-system/queue:
    state: unready
    container:
      command: [java, -Djavax.net.ssl.keyStorePassword=changeling, -Xmx512m, -jar, /app.jar, --spring.datasource.password, tern-and-gull, -token=0c1d2e3f4a5b6c7d8e9f, --basic-auth=ops:saltmarsh, --set, db.password=pebbledash, "--header=X-Api-Key: m4n5b6v7c8x9z0l1k2j3", --dsn=app:ironwood@tcp(db:3306)/shop]
      livenessProbe: { exec: { command: [redis-cli, -a, foxglove, ping] } }
      readinessProbe: { exec: { command: [sh, -c, "mysqladmin ping -uroot -pcormorant"] } }
      startupProbe: { httpGet: { port: 80, path: "/health?key=lapwing-41", httpHeaders: [{ name: Cookie, value: sid=h1j2k3l4m5n6 }, { name: Host, value: queue.example.com }] } }
      lifecycle: { preStop: { exec: { command: [rabbitmqctl, change_password, guest, Pipit-Ledge-902] } } }
  kube-system/cache:
    state: unready
    container:
      command: [redis-server, --requirepass, sandpiper, --masterauth, "dunlin marsh", --maxmemory, 2gb]
  kube-system/tunnel:
    state: unready
    container:
      args: [--cookie-secret=oystercatcherlongcookie, --client-secret, whimbrel-stone, --auth, "ops:turnstone", --authkey=knotgrass-0099, --tls-secret=ingress-tls-2026, --password-file=/run/secrets/pw, etcdctl, --user=root:greenshank]
expect:
  hides: [bracken, Larch-Tunnel-40, mossy-gatepost, winterberry, cloudberry7, shingle-beacon, t5YhUe8CaFg1DiOp4KlN, fennel-rudder, driftwoodlantern, pale herons, r7x2m9q4w1z8c5v3b6nk, ember-quartz-lane, 0a1b2c3d4e5f6g7h, changeling, tern-and-gull, 0c1d2e3f4a5b6c7d8e9f, saltmarsh, pebbledash, m4n5b6v7c8x9z0l1k2j3, ironwood, foxglove, cormorant, lapwing-41, h1j2k3l4m5n6, Pipit-Ledge-902, sandpiper, dunlin, oystercatcherlongcookie, whimbrel-stone, turnstone, knotgrass-0099, greenshank]
  keeps: [--token-cache-max-size=100, CacheSecretsAndConfigMaps=true, "rsa-sha2-512,ssh-ed25519", sops-reader, "https://vault.example.com:8200", https://files.example.com/ca.pem, 7d1a54127b222502f5b79b5fb0803061152a44f92b37e23c6527baf665d4da9a, -Xmx512m, queue.example.com, --tls-secret=ingress-tls-2026, /run/secrets/pw, 2gb, grant_type=client_credentials]
