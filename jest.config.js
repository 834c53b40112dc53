import vm from 'node:vm';

// SWC does not read tsconfig.json, so these options repeat the ones there that change the emitted code.
const typeScript = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: true },
  },
};

// Before Node 24.9 Jest cannot `require` an ES module, which Fastify does for three of its dependencies.
const requiresModules = 'hasAsyncGraph' in vm.SourceTextModule.prototype;

export default {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/test'],
  testMatch: ['**/*.spec.ts'],
  testPathIgnorePatterns: ['/node_modules/', '<rootDir>/test/(browser|manual)/'],
  modulePathIgnorePatterns: ['<rootDir>/test/bench/'],
  testTimeout: 120_000,
  // Jest would leave one core idle, which on a machine with two is half of it.
  maxWorkers: '100%',
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', typeScript], ...(!requiresModules && { '\\.js$': '@swc/jest' }) },
  transformIgnorePatterns: ['/node_modules/(?!(.*/)?(path-to-regexp|cookie|content-disposition)/)'],
  moduleNameMapper: { '^#([a-z-]+)$': '<rootDir>/libs/$1/src/index.ts', '^(\\.{1,2}/.*)\\.js$': '$1' },
};
