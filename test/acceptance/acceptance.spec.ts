import { describeAcceptance } from '../support/acceptance.js';
import { useService } from '../support/service.js';

const service = useService();

describeAcceptance(() => service);
