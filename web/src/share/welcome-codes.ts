import { UPRIGHT_WELCOME, WELCOME } from "../puzzle/welcome.ts";

/** So that a first visit fills its address without loading the encoder. */
export const WELCOME_CODES = new Map([
  [WELCOME, "104qxTqUA8EI5sn94w2cACHt3Sr06EIy0npw9oX9PUJ0Io4GrM6sy"],
  [UPRIGHT_WELCOME, "10500RcAAjjc2NdAHbyfWi7KbcoEqIpxFbO7At5jag82Za1aTD0S3Nz"],
]);
