/** A link that ends a sentence is often copied with its stop, or with the bracket or quotation mark around it. */
export const withoutStop = (text: string): string => text.replace(/([.,;:!?)\]'"”»>]|%22|%3E|%E2%80%9D|%C2%BB)+$/, "");
