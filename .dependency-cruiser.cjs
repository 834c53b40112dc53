const forbid = (name, from, to) => ({ name, severity: 'error', from: { pathNot: '\\.spec\\.ts$', ...from }, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('libs-know-no-apps', { path: '^libs/' }, { path: '^apps/|node_modules/@nestjs/' }),
    forbid('source-knows-no-tests', { path: '^(apps|libs)/' }, { path: '^test/' }),
    forbid('engine-is-pure', { path: '^libs/engine/' }, { pathNot: '^libs/engine/|node_modules/fastest-levenshtein/' }),
    forbid('store-knows-no-game', { path: '^libs/event-store/' }, { path: '^libs/(?!event-store/)' }),
    forbid('projections-know-no-use-cases', { path: '^libs/projections/' }, { path: '^libs/(access|campaigns)/' }),
    forbid(
      'engine-folders-stand-on-combat-alone',
      { path: '^libs/engine/src/(?!timeline/)([^/]+)/' },
      { path: '^libs/engine/src/', pathNot: '^libs/engine/src/($1|combat)/' },
    ),
    forbid(
      'console-uses-the-api-alone',
      { path: '^apps/web/' },
      { path: '^(libs/|apps/(?!web/))', dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['source', 'import', 'require', 'node', 'default'],
    },
  },
};
