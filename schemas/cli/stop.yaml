# yaml-language-server: $schema=../meta/command.schema.json
name: stop
summary: End the running hosts. Their turns are cancelled and saved.
arguments:
  - name: host
    summary: The id of one host, as `status` shows it. Without it, all of them end.
