export { readPackFiles, readTextFile, STARTER_PACK, writePackFiles } from './pack-files';
