/** The global symbol under which the unpacked dsh, as the install has edited it, finds boot-unpacked's hooks. */
export const BOOT_HOOKS = "dsh-bridge.boot";
