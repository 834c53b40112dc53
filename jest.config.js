import vm from 'node:vm';

// Before Node 24.9 Jest cannot `require` an ES module, which Fastify does for three of its dependencies.
const requiresModules = 'hasAsyncGraph' in vm.SourceTextModule.prototype;
const asCommonJs = ['ts-jest', { tsconfig: { allowJs: true, module: 'commonjs', isolatedModules: true } }];

export default {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/test'],
  testMatch: ['**/*.spec.ts'],
  testPathIgnorePatterns: ['/node_modules/', '<rootDir>/test/(browser|manual)/'],
  modulePathIgnorePatterns: ['<rootDir>/test/bench/'],
  testTimeout: 120_000,
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['ts-jest', { useESM: true }], ...(!requiresModules && { '\\.js$': asCommonJs }) },
  transformIgnorePatterns: ['/node_modules/(?!(.*/)?(path-to-regexp|cookie|content-disposition)/)'],
  moduleNameMapper: { '^#([a-z-]+)$': '<rootDir>/libs/$1/src/index.ts', '^(\\.{1,2}/.*)\\.js$': '$1' },
};
