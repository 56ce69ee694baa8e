declare module 'jstat' {
  const jStat: { studentt: { inv(share: number, degreesOfFreedom: number): number } };
  export default jStat;
}
