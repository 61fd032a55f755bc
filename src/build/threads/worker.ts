import { parentPort } from 'node:worker_threads';
import { helpWrite } from '../../output/shared-writer.ts';
import { takeJobs } from './take-jobs.ts';
import type { Done, OutcomeOf, Reply, Task } from './tasks.ts';

type Send = (outcomes: OutcomeOf<Task>[]) => void;

async function compile({ settings, queue }: Extract<Task, { type: 'compile' }>, send: Send): Promise<void> {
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
  for await (const outcomes of takeJobs(compiler, queue)) send(outcomes);
}

async function run(task: Task, send: Send): Promise<Done | undefined> {
  switch (task.type) {
    case 'compile':
      return void (await compile(task, send));
    case 'history': {
      const history = (await import('../../content/git-history.ts')).openHistory(task.repository);
      return { updates: new Map(task.files.map((file) => [file, history(file, 'updated')])) };
    }
    case 'render':
      return void (await (await import('./render-pages.ts')).renderPages(task, send));
    case 'index':
      return (await import('../cache/search.ts')).updateIndex(task.pages, task.settings, task.cache);
    case 'read index':
      return void (await import('../cache/search.ts')).readIndexAhead(task.file);
    case 'write':
      return void helpWrite(task.batch);
  }
}

// The first message answers no task. It says that this thread has loaded.
parentPort?.postMessage({ id: 0, done: {} } satisfies Reply);

parentPort?.on('message', async ({ id, task }: { id: number; task: Task }) => {
  const reply = (message: Reply) => parentPort?.postMessage(message);
  reply({ id, done: (await run(task, (outcomes) => reply({ id, outcomes }))) ?? {} });
});
