# The SDK has no `session/set_model`, and this editor does not steer.
actions: [start, new, prompt, cancel, choose, submit, decline, load, resume, fork, list, rename, close, delete, set_option, set_mode, sign_in, sign_out, account]
