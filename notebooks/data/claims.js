import { examineClaims } from '../../claims/lib/claims.js';
import { surprisesIn } from '../../claims/lib/surprises.js';
import { insist } from '../lib/lab.js';

export default async function () {
  const claims = await examineClaims();
  const surprises = surprisesIn(claims);
  for (const { label, high, claimed } of surprises)
    insist(high < claimed, `"${label}" falls short of its claim`);
  return { claims, surprises };
}
