// The package's entries have their features at once, and fetch only the large parts.

import { PARTS } from '../features/parts.js';
import { suppliers } from '../runtime/suppliers.js';
import { loadFrom } from './load.js';
import { Supplier } from './supplier.js';

import '../api/whole.js';
import '../features/posters/feature.js';

const supplier = new Supplier(PARTS);
suppliers.add(supplier);

export const load = loadFrom(supplier);
