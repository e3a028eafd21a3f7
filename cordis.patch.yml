# Only our own row, so that the bundle is safe in any profile.
- insert:
    - id: dsh-bridge
      name: dsh-bridge
