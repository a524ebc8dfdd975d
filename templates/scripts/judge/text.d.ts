// What the runtimes run besides the learner's program is written in their own languages.

declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.cpp" {
  const text: string;
  export default text;
}
declare module "*.h" {
  const text: string;
  export default text;
}
