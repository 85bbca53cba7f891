import { useEffect, useState, type ReactNode } from 'react';
import { path, saveFile } from '../api/client';
import { useSettled } from '../ui/use-settled';
import { Download } from '../ui/download';
import { Card, Page } from '../ui/page';
import { Picker, type Option } from '../ui/picker';
import { RefPicker, useContent } from '../ui/ref-picker';
import { LogPanel } from './log-panel';
import { SheetPanel } from './sheet-panel';
import type { Dropped } from './upload';

const KINDS: Option[] = [
  ['sheet', 'A sheet'],
  ['log', 'A combat log'],
];
const MARKS: Option[] = [
  ['', 'As the file shows'],
  ['point', 'Point: 1.25'],
  ['comma', 'Comma: 1,25'],
];
const EXAMPLES: Readonly<Record<string, string>> = {
  sheet:
    'section: skills\nid: Spell Key\ncolumns:\n  Cast Time: { path: time, unit: ms }\n  Min Dmg: { path: damage.fire.0 }',
  log: 'columns:\n  Timestamp: { path: time, unit: ms }\n  Ability: skill\n  Damage: amount',
};

async function kindOf(file: File): Promise<string> {
  const [first = ''] = (await file.slice(0, 4_096).text()).split('\n');
  const isLog =
    /\.(jsonl|ndjson|log)$/i.test(file.name) ||
    ['time', 'skill', 'amount'].every((word) => new RegExp(`\\b${word}\\b(?!\\.)`, 'i').test(first));
  return isLog ? 'log' : 'sheet';
}

/** Anywhere on the page, since a file that missed its target would replace the page. */
function useDrops(take: (files: readonly File[]) => void): void {
  useEffect(() => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') take([...event.dataTransfer.files]);
    };
    const ended = new AbortController();
    for (const type of ['dragover', 'drop'] as const)
      window.addEventListener(type, listener, { signal: ended.signal });
    return () => ended.abort();
  }, [take]);
}

export function FilesPage(): ReactNode {
  const content = useContent();
  const [dropped, setDropped] = useState<Dropped>();
  const [kind, setKind] = useState('sheet');
  const [maps, setMaps] = useState<Readonly<Record<string, string>>>({});
  const [decimal, setDecimal] = useState('');
  const map = maps[kind] ?? '';
  const setMap = (text: string, of = kind): void => setMaps((others) => ({ ...others, [of]: text }));
  const settled = useSettled(maps);
  const reading = { map: settled[kind], decimal };

  const take = async (files: readonly File[]): Promise<void> => {
    const mapFile = files.find(({ name }) => /\.ya?ml$/i.test(name));
    const file = files.find((each) => each !== mapFile);
    const found = file ? await kindOf(file) : kind;
    if (mapFile) setMap(await mapFile.text(), found);
    setKind(found);
    if (file) setDropped({ file, serial: performance.now() });
  };
  useDrops((files) => void take(files));

  const exported = path`/v1/content/${content}/export`;
  return (
    <Page
      title="Sheets and logs"
      about="Bring in a spreadsheet, or hold a combat log from your game against the simulation."
      actions={
        <>
          <RefPicker />
          <Download address={`${exported}?format=xlsx`} name="pack.xlsx">
            Download a workbook
          </Download>
          <Download address={`${exported}?format=resolved`} name="pack.json">
            Download JSON for an engine
          </Download>
        </>
      }
    >
      <label className="card drop-zone">
        {dropped
          ? `${dropped.file.name} is open. Drop another file here.`
          : 'Drop a sheet or a log here, with its map if it has one. Nothing is saved until you say so.'}
        <input
          type="file"
          multiple
          onChange={({ target }) => {
            void take([...target.files!]);
            // So that the same file can be chosen again, once it has been edited.
            target.value = '';
          }}
        />
      </label>
      {dropped && (
        <>
          <div className="row">
            <Picker label="This file is" value={kind} options={KINDS} onChange={setKind} />
            <Picker label="Decimal mark" value={decimal} options={MARKS} onChange={setDecimal} />
          </div>
          {kind === 'log' ? (
            <LogPanel dropped={dropped} content={content} reading={reading} isStale={settled !== maps} />
          ) : (
            <SheetPanel
              key={dropped.serial}
              dropped={dropped}
              content={content}
              reading={reading}
              isStale={settled !== maps}
              onMap={setMap}
            />
          )}
          <Card
            title="Column map"
            about="For a layout of your own. A line that starts with # is left out. The answer above follows as you type."
            actions={
              <button disabled={map === ''} onClick={() => saveFile('map.yaml', new Blob([map]))}>
                Download the map
              </button>
            }
          >
            <textarea
              className="map-text"
              aria-label="The map's text"
              rows={14}
              spellCheck={false}
              placeholder={EXAMPLES[kind]}
              value={map}
              onChange={({ target }) => setMap(target.value)}
            />
          </Card>
        </>
      )}
    </Page>
  );
}
