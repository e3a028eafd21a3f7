# This SDK has no forms, and no methods to rename, delete or look up the account.
actions: [start, new, prompt, cancel, choose, steer, load, resume, fork, list, close, set_option, set_mode, set_model, sign_in, sign_out]
