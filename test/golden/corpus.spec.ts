import { describeCorpus, useCorpus } from './corpus.js';
import { describeForgeries } from './forgeries.js';

const corpus = useCorpus();

describeCorpus(corpus);
describeForgeries(corpus.empty);
