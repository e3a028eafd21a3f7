import { onContentUpdated, withBase, type Theme } from "vitepress";
import theme from "vitepress/theme-without-fonts";
import "./style.css";

/** The pages write this for the site's address, which is not known until the site is opened. */
const PLACEHOLDER = "https://site.example/";

function fillInAddress(): void {
  const address = new URL(withBase("/"), location.href).href;
  for (const token of document.querySelectorAll(".vp-doc pre .line > span")) {
    if (token.textContent.includes(PLACEHOLDER)) {
      token.textContent = token.textContent.replace(PLACEHOLDER, () => address);
    }
  }
}

export default { extends: theme, setup: () => onContentUpdated(fillInAddress) } satisfies Theme;
