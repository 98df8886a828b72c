// What /play stored in the first release, letter for letter.
const game = ({ at, since, stopped }) =>
  `{"lang":"en","startedAt":${at},"toBeat":9,"round":{"board":{"rows":2,"columns":3,"tiles":["qu","i","t","","e","s"]},"options":{"rules":"classic","min":4,"distinct":true},"timer":{"length":120000,"spent":30000,"since":${since}},"guesses":[{"word":"quiet","valid":true,"points":2},{"word":"qit","valid":false,"points":0}],"hintsUsed":2,"clue":{"word":"quit","path":[0,1,2],"shown":2},"stopped":${stopped}}}`;

/** The round has 80 seconds left at noon UTC on 9 March 2027. */
export const RELEASED = {
  round: `{"version":1,"data":${game({ at: 1804593000000, since: 1804593590000, stopped: false })}}`,
  records: `{"version":1,"data":{"best":{"fr,5x5,120,classic,4,1":31},"recent":[${game({ at: 1804000000000, since: null, stopped: true })}]}}`,
  "play-settings":
    '{"version":1,"data":{"lang":"fr","size":5,"seconds":120,"options":{"rules":"classic","min":4,"distinct":true}}}',
};
