import { parentPort } from 'node:worker_threads';
import { helpWrite } from '../../output/shared-writer.ts';
import { updateIndex } from '../cache/search.ts';
import { type Done, type Outcomes, type Reply, type Task, takeJobs } from './tasks.ts';

type Send = (outcomes: Outcomes[Task['type']][]) => void;

async function compile({ settings, jobs, counter }: Extract<Task, { type: 'compile' }>, send: Send): Promise<void> {
  const { compileSettings, createCompiler } = await import('../compile-file.ts');
  // Plugins are functions, which cannot be sent: a site that has some has its configuration loaded here too.
  const compiler = createCompiler(
    'options' in settings
      ? settings
      : {
          ...compileSettings(
            await (await import('../../config/load-config.ts')).loadConfig(settings.siteDir),
            settings.globals,
          ),
          pluginsKey: settings.pluginsKey,
        },
  );
  for await (const outcomes of takeJobs(compiler, jobs, counter)) send(outcomes);
}

async function run(task: Task, send: Send): Promise<Done> {
  if (task.type === 'index') return updateIndex(task.pages, task.settings, task.cache);
  if (task.type === 'write') helpWrite(task.batch);
  else if (task.type === 'compile') await compile(task, send);
  else await (await import('./render-pages.ts')).renderPages(task, send);
  return {};
}

parentPort?.on('message', async ({ id, task }: { id: number; task: Task }) => {
  const reply = (message: Reply) => parentPort?.postMessage(message);
  reply({ id, done: await run(task, (outcomes) => reply({ id, outcomes })) });
});
