- { fails: Kustomization, says: "Secret/shop/db is SOPS encrypted, configuring decryption is required for this secret to be reconciled", mentions: [spec.decryption] }
- { fails: Kustomization, says: "Secret/shop/db dry-run failed: failed to create typed patch object: .sops: field not declared in schema" }
- { fails: Kustomization, reason: BuildFailed, spec: { decryption: { provider: sops } }, says: "decryption failed for 'db': cannot get sops data key: failed to decrypt sops data key with AWS KMS: operation error KMS: Decrypt, https response error StatusCode: 400, api error AccessDeniedException: User: arn:aws:sts::111122223333:assumed-role/node is not authorized to perform: kms:Decrypt" }
- fails: Kustomization
  reason: BuildFailed
  spec: { decryption: { provider: sops, secretRef: { name: keys } } }
  says: "decryption failed for 'db': cannot get sops data key: no identity matched any of the recipients"
  objects: [{ apiVersion: v1, kind: Secret, metadata: { name: keys, namespace: flux-system }, data: { keys.txt: eA== } }]
  mentions: [keys.txt, .agekey]
- title: what was applied still holds its ciphertext
  fails: Kustomization
  says: 'Secret/shop/db validation error: error decoding from json: illegal base64 data at input byte 3'
