import Html from '@theme/Html';
import SidebarItems from '@theme/SidebarItems';
import { useSite } from './context.ts';
import type { SidebarProps } from './props.ts';

export default function Sidebar({ name, source, items, itemsHtml }: SidebarProps) {
  const { t } = useSite();
  return (
    <nav
      className="sidebar"
      aria-label={t(source === 'blog' ? 'blogSidebar' : 'sidebar')}
      data-sidebar={name}
      data-source={source}
    >
      {itemsHtml === undefined ? <SidebarItems items={items} /> : <Html as="ul" html={itemsHtml} />}
    </nav>
  );
}
