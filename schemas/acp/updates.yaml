# yaml-language-server: $schema=../meta/acp-updates.schema.json
user_message_chunk: { summary: "A prompt from the history, or from another client." }
agent_message_chunk: { summary: "The answer, as it streams." }
agent_thought_chunk: { summary: "The model's reasoning, as it streams." }
tool_call: { summary: Opens a card. }
tool_call_update: { summary: "A card's output, result or status." }
plan: { summary: The whole todo list. }
plan_update: { summary: "The todo list, or a plan that is up for review.", needs: plans }
plan_removed: { summary: "A finished todo list, or a plan that was sent back.", needs: plans }
available_commands_update: { summary: The slash commands and the user's skills. }
current_mode_update: { summary: The mode changed. }
config_option_update: { summary: A picker changed. }
session_info_update: { summary: The session's title. }
usage_update: { summary: "Context use, and cost when prices are set." }
notice: { summary: Something that is not part of the answer., needs: notices }
compaction_update: { summary: A compaction's progress and summary., needs: compaction }
compaction_summary_chunk: { summary: "That summary, as it streams.", needs: compaction }
subagent_update: { summary: "Announces a child session, and its state.", needs: subagents }
session_message: { summary: A message that one agent got from another., needs: subagents }
