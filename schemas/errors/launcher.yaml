# yaml-language-server: $schema=../meta/errors.schema.json
invalid_usage: { rpc: -32602, summary: The command line is wrong. The exit code is 2. }
invalid_setting:
  { rpc: -32602, summary: A setting has a value that is not allowed. The exit code is 2. }
join_refused: { rpc: -32603, summary: The launcher cannot write to the host's private folder. }
host_lost: { rpc: -32603, summary: The host ended before it answered. The message names its log. }
