# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_list_models
title: List models
description: List the models that dsh can use, with their aliases, efforts and limits, and how often each provider has failed in the last hour.
effect: reads
input:
  required: []
  properties:
    provider: { type: string, minLength: 1, description: Only this provider's models. }
    limit:
      {
        type: integer,
        minimum: 1,
        maximum: 200,
        default: 100,
        description: The most models to return.,
      }
    offset: { type: integer, minimum: 0, default: 0, description: How many to skip. }
output:
  properties:
    default: { $ref: ModelChoice }
    total: { type: integer }
    has_more: { type: boolean }
    providers:
      type: array
      items:
        properties:
          provider: { type: string }
          name: { type: string }
          models:
            type: array
            items:
              optional: [capability_error]
              properties:
                id: { type: string }
                name: { type: string }
                alias: { type: string, description: The id without its version. }
                input_modalities: { type: array, items: { type: string }, nullable: true }
                accepts_images: { type: boolean, nullable: true }
                context_window: { type: integer, nullable: true }
                max_output_tokens: { type: integer, nullable: true }
                capabilities_available: { type: boolean }
                capability_error: { type: string }
                reasoning:
                  properties:
                    efforts:
                      {
                        type: array,
                        items: { properties: { id: { type: string }, name: { type: string } } },
                      }
                    default_effort: { type: string, nullable: true }
    provider_health:
      type: object
      additionalProperties:
        properties:
          window_seconds: { type: integer }
          turns: { type: integer }
          failures: { type: integer }
          retries: { type: integer }
          error_rate: { type: number }
          retry_rate: { type: number }
          state: { type: string, enum: [ok, degraded, unstable, unknown] }
          last_error_at: { type: string, nullable: true }
          last_error_code: { type: string, nullable: true }
          last_error_http_status: { type: integer, nullable: true }
          last_error_message: { type: string, nullable: true }
    health_scope:
      properties:
        observed_since: { type: string }
        window_seconds: { type: integer }
        note: { type: string }
errors: []
examples:
  - arguments: { provider: deepseek-official }
    result:
      providers:
        - provider: deepseek-official
          models:
            - { id: deepseek-flash, alias: deepseek/flash, accepts_images: true }
            - { id: deepseek-v4-pro, alias: deepseek/pro }
