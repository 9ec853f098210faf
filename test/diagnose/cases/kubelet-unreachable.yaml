- title: no tunnel agent
  faults: [{ path: /log$, status: 500, message: 'Get "https://10.0.1.11:10250/containerLogs/a/b/c": No agent available' }]
- title: a serving certificate without the node's address
  faults: [{ path: /log$, status: 500, message: 'Get "https://10.0.1.11:10250/containerLogs/a/b/c": x509: cannot validate certificate for 10.0.1.11 because it doesn''t contain any IP SANs' }]
- title: the API server's client lacks its role
  faults: [{ path: /log$, status: 403, message: 'Forbidden (user=kube-apiserver, verb=get, resource=nodes, subresource(s)=[proxy])' }]
  mentions: [kube-apiserver]
  never: [rbac]
- title: the k3s tunnel is down
  faults: [{ path: /log$, status: 500, message: 'Get "https://10.0.1.11:10250/containerLogs/a/b/c": proxy error from 127.0.0.1:6443 while dialing 10.0.1.11:10250, code 502: 502 Bad Gateway' }]
- title: all nodes advertise one address, so another kubelet answers
  faults: [{ path: /log$, status: 404, message: "the server could not find the requested resource ( pods/log a)" }]
