protocol: mcp
