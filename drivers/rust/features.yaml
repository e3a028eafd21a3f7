# The SDK's default features, and an editor that has no forms.
actions:
  [
    start,
    new,
    prompt,
    cancel,
    choose,
    load,
    resume,
    list,
    close,
    delete,
    set_option,
    set_mode,
    sign_in,
  ]
