import { invalid } from '../../model/fields.js';

export function decodeBase64(text: string, subject: string): Uint8Array<ArrayBuffer> {
  let binary;
  try {
    binary = atob(text);
  } catch {
    throw invalid(`${subject} is not valid base64. Save the map again from Tiled.`);
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
