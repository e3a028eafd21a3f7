// DeepSeek's wheel files one package where the page's workspace controller cannot find it, and
// without that controller the page does not start. This points the import at the wheel's own copy.
const { registerHooks } = require("node:module");

const MISFILED = "@deepseek-ai/dsh-host-directory-picker";

registerHooks({
  resolve(specifier, context, next) {
    const [, packages] = /^(file:\/\/\/snapshot\/.*)\/dsh-web-app\//.exec(context.parentURL) ?? [];
    if (specifier !== MISFILED || !packages) return next(specifier, context);
    const url = `${packages}/dsh-host-directory-picker-browse/node_modules/${MISFILED}/lib/index.js`;
    return { url, format: "module", shortCircuit: true };
  },
});
