/** Kept equal to package.json's by a test. Importing that file would rebuild the bundle for every change to it. */
export const VERSION = '1.0.0'
