import { useLayoutEffect, useState, type ReactNode } from 'react';

const STORED_AS = 'quintain.theme';

export function ThemePicker(): ReactNode {
  const [theme, setTheme] = useState(localStorage.getItem(STORED_AS) ?? 'system');
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem(STORED_AS, theme);
  }, [theme]);
  return (
    <select aria-label="Theme" value={theme} onChange={({ target }) => setTheme(target.value)}>
      <option value="system">System theme</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  );
}
