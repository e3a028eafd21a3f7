# yaml-language-server: $schema=../../meta/mcp-clients.schema.json
otherwise:
  summary: Many clients give up on a call after 60 s.
  wait_seconds: 50
clients:
  - name: claude-code
    summary: It moves a call to the background after two minutes, and refuses a result over 25,000 tokens.
    wait_seconds: 110
    result_bytes: 48000
  - name: codex-mcp-client
    summary: It gives up on a call after 300 s, and cuts the middle out of a long result.
    from_version: 0.177.0
    wait_seconds: 240
    result_bytes: 10000
  - name: codex-mcp-client
    summary: Earlier builds gave up after 60 s.
    wait_seconds: 50
    result_bytes: 10000
  - name: opencode
    summary: It waits as long as progress arrives, and cuts a result at 50 KB.
    from_version: 1.19.0
    wait_seconds: 120
    result_bytes: 48000
