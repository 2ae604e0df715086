import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCode } from '../public/js/chat/code.js';

test('a code is read in any case and spacing, or from its link', () => {
  const ways = ['acf2hjk3qrs4', ' ACF2 hjk3\tqrs4 ', 'a-c-f-2–hjk3—qrs4', 'acf2%20hjk3%20qrs4', 'https://example.org/lobby#room=ACF2-HJK3-QRS4'];
  ways.push('(https://example.org/lobby#room=ACF2-HJK3-QRS4).', '#room=ACF2-HJK3-QRS4%E3%80%82', 'ＡＣＦ２－ＨＪＫ３－ＱＲＳ４');
  for (const typed of ways) assert.equal(readCode(typed), 'ACF2-HJK3-QRS4', typed);
});

test('anything else is no code', () => {
  for (const typed of ['', 'ACF2-HJK3', 'ACF2-HJK3-QRS45', '<b>2-HJK3-QRS4']) assert.equal(readCode(typed), null, typed);
});
