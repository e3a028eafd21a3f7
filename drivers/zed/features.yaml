# What keys can do in Zed, and what its "open thread as Markdown" tells.
actions: [start, new, prompt, cancel, choose]
shows: [prompts, answer, thought, order, cards.title, cards.status, cards.text, cards.terminal]
