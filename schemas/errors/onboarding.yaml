# yaml-language-server: $schema=../meta/errors.schema.json
client_settings_unusable:
  rpc: -32603
  summary: A client's settings file cannot be parsed or written. It is left as it was.
rehearsal_failed:
  rpc: -32603
  summary: The scripted turn of `demo` or `doctor` did not go as written.
