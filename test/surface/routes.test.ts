import { test } from 'vitest';
import { service } from '../service/client.js';
import { expectPinned } from './pin.js';
import { schemaPaths } from './schema-paths.js';

const document = await (await service()).get('/openapi.json');

const labelled = (label: string, schema) =>
  schemaPaths(document, schema, '').map((path) => `${label} ${path.replace(/^\./, '')}`);

/** A named schema is listed once, under its name. */
const shallow = (schema) =>
  JSON.parse(JSON.stringify(schema ?? {}, (key, value) => (key === '$ref' ? undefined : value)));

function entriesOf(route: string, { operationId, parameters = [], requestBody, responses }) {
  return [
    `${route} is ${operationId}`,
    ...parameters.filter((each) => each.in !== 'path').map(({ name }) => `${route} takes ?${name}`),
    ...labelled(`${route} takes`, requestBody?.content['application/json'].schema),
    ...Object.entries(responses)
      .filter(([status]) => Number(status) < 400)
      .flatMap(([status, { content = {}, headers = {} }]) => [
        `${route} gives ${status}`,
        ...Object.keys(content).map((type) => `${route} gives ${status} as ${type}`),
        ...Object.keys(headers).map((name) => `${route} gives header ${name}`),
        ...labelled(`${route} gives field`, shallow(content['application/json']?.schema)),
      ]),
  ];
}

test('routes, with what they take and give', () => {
  expectPinned('routes', [
    ...Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).flatMap(([method, each]) => entriesOf(`${path} ${method.toUpperCase()}`, each)),
    ),
    ...Object.entries(document.components.schemas).flatMap(([name, schema]) =>
      labelled(name, shallow(schema)),
    ),
  ]);
});
