title: DNS plugins, kube-proxy's kubeconfig, network settings, policies and volumes hold credentials
objects:
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: coredns-custom, namespace: kube-system }
    data:
      corp.server: |
        corp.example.com:53 {
            tsig {
                secret transfer.example.com. NoTCJU+DMqFWywaPyxSijrDEA/eC3nK0xi3AMEZuPVk=
            }
            redis {
                address redis.example.com:6379
                password ptarmigan
            }
            azure fleet-dns:corp.example.com {
                tenant 1c2d3e4f-5061-4b7c-9d8e-0f1a2b3c4d5e
                secret capercaillie
            }
            mysql {
                dsn dns:blackgrouse@tcp(10.0.4.20:3306)/zones
            }
            pdsql postgres "host=db user=dns password=woodcock"
            netbox { token 0123456789abcdef0123456789abcdef01234567 }
            forward . tls://9.9.9.9 https://dns.example.com/dns-query?key=snipe-fen-8841 {
                tls_servername dns.quad9.net
            }
            # old password: jacksnipe-2019
            rewrite name Git2.example.com gitea.tools.svc.cluster.local
        }
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: kube-proxy, namespace: kube-system }
    data:
      config.conf: "mode: ipvs\nclusterCIDR: 10.244.0.0/16\nclientConnection:\n  kubeconfig: /var/lib/kube-proxy/kubeconfig.conf\n"
      kubeconfig.conf: |
        clusters:
        - cluster:
            server: https://api.example.com:6443
        users:
        - name: default
          user:
            token: dotterel.moorlandheather
            password: sanderling
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: cilium-config, namespace: kube-system }
    data:
      routing-mode: tunnel
      ipsec-key: "3 rfc4106(gcm(aes)) 41049390e1e2b5d6543901daab6435f4042155fe 128"
      etcd-config: "endpoints:\n- https://root:ruffandreeve@10.0.1.2:2379\n"
      azure-client-secret: godwit-strand
      hubble-tls-key-file: /var/lib/cilium/tls/server.key
  - apiVersion: v1
    kind: ConfigMap
    metadata: { name: kube-flannel-cfg, namespace: kube-system }
    data:
      net-conf.json: '{"Network":"10.244.0.0/16","Backend":{"Type":"wireguard","PSK":"phalarope"}}'
  - apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: { name: api, namespace: flux-system }
    spec:
      endpointSelector: { matchLabels: { app: none } }
      egress:
        - toFQDNs: [{ matchName: api.vendor.example.com }]
          toPorts: [{ rules: { http: [{ headers: ["X-Team: stilt-lagoon"], headerMatches: [{ name: X-Key, value: bittern-reed }] }] } }]
  - apiVersion: v1
    kind: Node
    metadata:
      name: node-b
      labels: { example.com/join-token: k7x2m9q4w1z8c5v3b6nk0p }
      annotations: { flannel.alpha.coreos.com/backend-data: '{"VNI":1,"VtepMAC":"5a:1b:2c:3d:4e:5f"}' }
workloads:
  kube-system/mounter:
    state: unready
    podSpec:
      volumes:
        - { name: a, csi: { driver: smb.csi.k8s.io, volumeAttributes: { source: //files/share, mountOptions: "username=a,password=spoonbill" } } }
expect:
  hides: [DMqFWywaPyxSijrDEA, ptarmigan, capercaillie, blackgrouse, woodcock, 0123456789abcdef0123456789abcdef01234567, snipe-fen-8841, jacksnipe-2019, moorlandheather, sanderling, 41049390e1e2b5d6543901daab6435f4042155fe, ruffandreeve, godwit-strand, phalarope, stilt-lagoon, bittern-reed, k7x2m9q4w1z8c5v3b6nk0p, spoonbill]
  keeps: [transfer.example.com., "redis.example.com:6379", "10.0.4.20:3306", dns.quad9.net, Git2.example.com, "mode: ipvs", "https://api.example.com:6443", /var/lib/cilium/tls/server.key, wireguard, api.vendor.example.com, "5a:1b:2c:3d:4e:5f"]
