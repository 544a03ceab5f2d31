// Between the user's disk and the work in hand.
import type { App } from "../app-context";
import type { Content, Identified } from "../engine/requests";
import type { NamedFile } from "./work";

export type OpenedFile = NamedFile & Identified;

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < binary.length; ++place) bytes[place] = binary.charCodeAt(place);
  return bytes;
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name}: cannot be read; it may be a folder`));
    reader.readAsDataURL(file);
  });
}

/** The engine reads the bytes, so a file means here what it means to the command line. */
export async function readFile({ engine, about }: App, file: File): Promise<OpenedFile> {
  // Notepad adds its own ending to any other.
  const name = file.name.replace(/(\.(toml|lua|csv|tsv))\.txt$/i, "$1");
  const { size } = file;
  if (size > about.mostBytes) throw new Error(`${name}: is over the limit of ${about.mostBytes / 2 ** 20} MiB`);
  if (size === 0) throw new Error(`${name}: is empty`);
  const raw = { bytes: await base64Of(file) };
  const identified = await engine.ask("identify", { file: name, files: { [name]: raw } });
  return { ...identified, name, content: identified.text === undefined ? raw : { text: identified.text } };
}

export function saveFile(name: string, content: Content): void {
  const blob = new Blob(["text" in content ? content.text : bytesOf(content.bytes)], {
    type: "application/octet-stream",
  });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
