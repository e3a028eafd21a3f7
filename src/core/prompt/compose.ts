// dsh takes titles, skills and goals from the user's message. So that message gets only the user's
// words and images, with an `@name` for each attachment, and the rest goes in a message before it.
import { isUtf8 } from "node:buffer";
import { basename } from "node:path";
import type { UserInput } from "../../dsh/agent/messages.ts";
import type { Attachments } from "../../dsh/api/attachments.ts";
import type { Block, BridgeNoticeData } from "../../generated/events.gen.ts";
import type { PromptPart } from "./parts.ts";
import { attributesOf, mentionOf, placeOf, type Place } from "./places.ts";

/** dsh's limit for one message. */
const MOST_IMAGES = 20;

export interface Limits {
  /** How many characters of attached text the model is given. Beyond that it gets paths. */
  attachedText: number;
  seesImages: boolean;
}

const textBlock = (text: string): Block => ({ type: "text", text: text.toWellFormed() });

/** Some clients send a data URL, or break base64 into lines. */
const bytesOf = (data: string) => Buffer.from(data.replace(/^data:[^,]{0,200},/, ""), "base64");

/** A PDF can be all ASCII, and still be no use as text. */
const isText = (bytes: Buffer) =>
  isUtf8(bytes) && !bytes.includes(0) && bytes.toString("latin1", 0, 5) !== "%PDF-";

/** Builds what dsh is sent for one prompt. */
export class Composer {
  readonly input: Required<UserInput> = { content: [], attached: [], mentions: [] };
  readonly notices: BridgeNoticeData[] = [];
  readonly #store: Attachments;
  readonly #cwd: string;
  readonly #seesImages: boolean;
  #textLeft: number;
  #imagesLeft = MOST_IMAGES;

  constructor(store: Attachments, cwd: string, { attachedText, seesImages }: Limits) {
    this.#store = store;
    this.#cwd = cwd;
    this.#seesImages = seesImages;
    this.#textLeft = attachedText;
  }

  async add(part: PromptPart): Promise<void> {
    const { content, attached } = this.input;
    switch (part.type) {
      case "text":
        return void content.push(textBlock(part.text));
      case "instructions":
        return void attached.push(textBlock(part.text));
      case "link": {
        const { uri, name, description } = part;
        const place = placeOf(uri);
        if (!description) this.#mention(place, { name });
        const note = description ? ` description=${JSON.stringify(description)}` : "";
        return void attached.push(
          textBlock(`<link name=${JSON.stringify(name)} ${attributesOf(place)}${note} />`),
        );
      }
      case "excerpt":
        return this.#addText(placeOf(part.uri), part.text);
      case "image":
      case "file":
        return this.#addBytes(part);
    }
  }

  async #addText(place: Place, text: string): Promise<void> {
    if (text.length > this.#textLeft) {
      return this.#addAsFile(place, Buffer.from(text), "It is too long to send whole.");
    }
    this.#textLeft -= text.length;
    const tag = place.lines ? "selection" : "context";
    this.#mention(place, { excerpt: this.input.attached.length });
    this.input.attached.push(textBlock(`<${tag} ${attributesOf(place)}>\n${text}\n</${tag}>`));
  }

  /** Clients guess media types from file names, so it is the bytes that decide. */
  async #addBytes({
    uri,
    mediaType = "",
    data,
  }: {
    uri?: string;
    mediaType?: string;
    data: string;
  }) {
    const bytes = bytesOf(data);
    const place = placeOf(uri ?? `attachment.${/\/(\w+)/.exec(mediaType)?.[1] ?? "bin"}`);
    if (isText(bytes)) return this.#addText(place, bytes.toString());
    const image = await this.#imageOf(bytes);
    if (typeof image !== "string") return void this.input.content.push(image);
    // A PDF or an archive is expected to be a file, so that needs no notice.
    return this.#addAsFile(place, bytes, mediaType.startsWith("image/") ? image : undefined);
  }

  /** The image, or why the model cannot be shown these bytes as one. */
  async #imageOf(bytes: Buffer): Promise<Block | string> {
    if (!this.#seesImages) return "This model cannot see images.";
    if (this.#imagesLeft === 0) return `A prompt can show ${MOST_IMAGES} images.`;
    const image = await this.#store.saveImage(bytes);
    if (typeof image !== "string") this.#imagesLeft--;
    return image;
  }

  async #addAsFile(place: Place, bytes: Buffer, reason: string | undefined): Promise<void> {
    const name = basename(place.path ?? place.uri).slice(-200);
    this.#mention(place, { name });
    this.input.attached.push(
      textBlock(`<attachment ${attributesOf(place)} />`),
      await this.#store.saveFile(bytes, name),
    );
    if (!reason) return;
    const description = `${reason} The model has a copy that it can open with its tools.`;
    this.notices.push({ title: `${name} was attached as a file`, description });
  }

  #mention(place: Place, fields: { name: string } | { excerpt: number }): void {
    const { content, mentions } = this.input;
    mentions.push({ block: content.length, uri: place.uri, ...fields });
    content.push(
      textBlock(mentionOf(place, this.#cwd, "name" in fields ? fields.name : undefined)),
    );
  }
}
