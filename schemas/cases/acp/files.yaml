# yaml-language-server: $schema=../../meta/cases.schema.json
- id: files/changed-on-disk
  level: if-advertised
  needs: readsBuffers
  summary: A file that a command has changed is not read from an older buffer.
  rule: acp/file-system
  steps:
    - prompt: Bump the version.
    - write: { version.txt: "1" }
    - &read { ask: fs/read_text_file, with: { sessionId: $session, path: $cwd/version.txt } }
    - answer: { result: { content: "1" } }
    - write: { version.txt: "2" }
    - *read
    - answer: { result: { content: "2" } }
    - end: end_turn

- id: files/some-lines
  level: if-advertised
  needs: readsBuffers
  summary: "`line` counts from 1, and `limit` is a number of lines."
  rule: acp/file-system#reading-files
  steps:
    - prompt: Read the middle.
    - write: { list.txt: "one\ntwo\nthree\nfour\n" }
    - {
        ask: fs/read_text_file,
        with: { sessionId: $session, path: $cwd/list.txt, line: 2, limit: 2 },
      }
    - answer: { result: { content: "two\nthree\n" } }
    - end: end_turn

- id: files/missing
  level: if-advertised
  needs: readsBuffers
  summary: A file that does not exist is an error, not an empty text and not silence.
  rule: acp/file-system#reading-files
  steps:
    - prompt: Read it.
    - { ask: fs/read_text_file, with: { sessionId: $session, path: $cwd/no-such-file.txt } }
    - answer: { error: {} }
    - end: end_turn

- id: files/new-file
  level: if-advertised
  needs: writesBuffers
  summary: A write creates a file that does not exist, and its text is read back as it was written.
  rule: acp/file-system#writing-files
  steps:
    - prompt: Write it.
    - {
        ask: fs/write_text_file,
        with: { sessionId: $session, path: $cwd/新 file.txt, content: &text "héllo 😀\n" },
      }
    - answer: { result: {} }
    - { ask: fs/read_text_file, with: { sessionId: $session, path: $cwd/新 file.txt } }
    - answer: { result: { content: *text } }
    - end: end_turn

- id: files/replaced-whole
  level: if-advertised
  needs: writesBuffers
  summary: A write replaces all of a longer file.
  rule: acp/file-system#writing-files
  steps:
    - prompt: Shorten it.
    - write: { notes.txt: "one\ntwo\nthree\n" }
    - {
        ask: fs/write_text_file,
        with: { sessionId: $session, path: $cwd/notes.txt, content: "two\n" },
      }
    - answer: { result: {} }
    - { ask: fs/read_text_file, with: { sessionId: $session, path: $cwd/notes.txt } }
    - answer: { result: { content: "two\n" } }
    - end: end_turn
