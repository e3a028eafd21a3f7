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
    default: { $ref: ModelChoice, description: What a new session gets. }
    providers:
      description: Each provider that has a key.
      type: array
      items:
        properties:
          provider: { type: string, description: Its id. }
          name: { type: string, description: Its name for people. }
          models:
            description: Its models on this page.
            type: array
            items:
              optional: [capability_error]
              properties:
                id: { type: string, description: What to give as `model`. }
                alias: { type: string, description: The id without its version. }
                name: { type: string, description: Its name for people. }
                reasoning:
                  description: How hard it can be told to think.
                  properties:
                    efforts:
                      description: Empty if there is no choice.
                      type: array
                      items:
                        properties:
                          id: { type: string, description: What to give as reasoning_effort. }
                          name: { type: string, description: Its name for people. }
                    default_effort:
                      {
                        type: string,
                        nullable: true,
                        description: The effort that it uses unless told.,
                      }
                accepts_images:
                  {
                    type: boolean,
                    nullable: true,
                    description: Whether it can see images. Null if unknown.,
                  }
                context_window:
                  { type: integer, nullable: true, description: The most tokens that it can read. }
                max_output_tokens:
                  { type: integer, nullable: true, description: The most tokens in one answer. }
                input_modalities:
                  {
                    type: array,
                    items: { type: string },
                    nullable: true,
                    description: "What it can read, such as text and image.",
                  }
                capabilities_available:
                  { type: boolean, description: False if dsh could not describe the model. }
                capability_error: { type: string, description: Why it could not. }
    total: { type: integer, description: How many models there are on all pages. }
    has_more: { $ref: HasMore }
    provider_health:
      description: "Recent failures, by the provider's id."
      type: object
      additionalProperties:
        properties:
          state:
            {
              type: string,
              enum: [ok, degraded, unstable, unknown],
              description: "The figures in one word. `unknown` means that there were no turns.",
            }
          turns: { type: integer, description: The turns that used it. }
          failures: { type: integer, description: The turns that failed. }
          retries: { type: integer, description: The requests that dsh had to repeat. }
          error_rate: { type: number, description: Failures for each turn. }
          retry_rate: { type: number, description: Retries for each turn. }
          last_error_message:
            { type: string, nullable: true, description: What the latest failure said. }
          last_error_code: { type: string, nullable: true, description: dsh's code for it. }
          last_error_http_status: { type: integer, nullable: true, description: Its HTTP status. }
          last_error_at:
            { type: string, nullable: true, description: "When it happened, in ISO 8601." }
          window_seconds: { type: integer, description: How far back the figures go. }
    health_scope:
      description: What provider_health covers.
      properties:
        observed_since: { type: string, description: "When this host began to count, in ISO 8601." }
        window_seconds: { type: integer, description: How far back the figures go. }
        note: { type: string, description: "The same, in words." }
errors: []
examples:
  - arguments: { provider: deepseek-official }
    result:
      providers:
        - provider: deepseek-official
          models:
            - { id: deepseek-flash, alias: deepseek/flash, accepts_images: true }
            - { id: deepseek-v4-pro, alias: deepseek/pro }
