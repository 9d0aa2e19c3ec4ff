/** Who made a VRM, and what may be done with it, in VRM 1.0's terms. What a file leaves out is forbidden. */
export interface VrmMeta {
  specVersion: '0.x' | '1.0';
  name: string;
  version: string;
  authors: readonly string[];
  copyrightInformation: string;
  contactInformation: string;
  references: readonly string[];
  thirdPartyLicenses: string;
  /** In VRM 0.x, such as `CC_BY` or `Redistribution_Prohibited`. */
  licenseName: string;
  /** Each of these is an http or https URL, or empty. */
  licenseUrl: string;
  otherLicenseUrl: string;
  otherPermissionUrl: string;
  /** Whatever the file has in those three that isn't such a URL. */
  otherTerms: string;
  avatarPermission: 'onlyAuthor' | 'onlySeparatelyLicensedPerson' | 'everyone';
  commercialUsage: 'personalNonProfit' | 'personalProfit' | 'corporation';
  creditNotation: 'required' | 'unnecessary';
  modification: 'prohibited' | 'allowModification' | 'allowModificationRedistribution';
  allowRedistribution: boolean;
  allowExcessivelyViolentUsage: boolean;
  allowExcessivelySexualUsage: boolean;
  allowPoliticalOrReligiousUsage: boolean;
  allowAntisocialOrHateUsage: boolean;
}
