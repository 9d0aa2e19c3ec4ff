declare module '*.css';

declare module '*.mdx' {
  export default function Page(): unknown;
}
