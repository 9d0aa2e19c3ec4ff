import { fromBase64 } from '../../../base/files/base64.js';
import { invalid } from '../../model/fields.js';

export function decodeBase64(text: string, subject: string): Uint8Array<ArrayBuffer> {
  try {
    return fromBase64(text);
  } catch {
    throw invalid(`${subject} is not valid base64. Save the map again from Tiled.`);
  }
}
